"""The optimizer."""

import torch

_MOMENTUM, _MEMORY = 0.9, 0.99
_STEPS_A_BASIS = 60


class Soap:
    """Adam, in the bases in which each matrix's slopes are uncorrelated (SOAP, by Vyas and others, 2024)."""

    def __init__(self, paces: dict[torch.Tensor, float]) -> None:
        """Each matrix learns at its pace times the rate."""
        self._moments = [(_Moments(matrix), pace) for matrix, pace in paces.items() if pace]

    @torch.no_grad()
    def step(self, rate: float, decay: float) -> None:
        for moments, pace in self._moments:
            matrix = moments.matrix
            if matrix.grad is not None and matrix.grad.any():
                matrix.mul_(1 - pace * rate * decay).sub_(moments.direction(matrix.grad), alpha=pace * rate)
            matrix.grad = None


class _Moments:
    def __init__(self, matrix: torch.Tensor) -> None:
        self.matrix, self._steps = matrix, 0
        self._mean, self._square = torch.zeros_like(matrix), torch.zeros_like(matrix)
        self._spreads = [torch.zeros(size, size) for size in matrix.shape]
        self._bases = [torch.eye(size) for size in matrix.shape]

    def direction(self, slope: torch.Tensor) -> torch.Tensor:
        self._mean.lerp_(slope, 1 - _MOMENTUM)
        for spread, side in zip(self._spreads, (slope, slope.T), strict=True):
            spread.addmm_(side, side.T, beta=_MEMORY)
        if self._steps % _STEPS_A_BASIS == 0:
            self._bases = [torch.linalg.eigh(spread.double())[1].float() for spread in self._spreads]
        self._steps += 1
        left, right = self._bases
        self._square.lerp_((left.T @ slope @ right).square(), 1 - _MEMORY)
        size = (self._square / (1 - _MEMORY**self._steps)).sqrt()
        return left @ (left.T @ self._mean @ right / (size + 0.02 * size.mean())) @ right.T
