"""What the firmware needs from a board. MicroPython's modules and the simulator both fit these."""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

Wiring: TypeAlias = dict[str, Any]  # a checked board file, with every default filled in

class Time(Protocol):
    def ticks_ms(self) -> int: ...
    def sleep_ms(self, ms: int, /) -> None: ...

class Pin(Protocol):
    def __call__(self, level: int = ..., /) -> int: ...
    def irq(self, handler: Callable[[Any], None] | None, trigger: int = ..., *, hard: bool = ...) -> object: ...

class Bus(Protocol):
    def write(self, data: bytes | bytearray | memoryview, /) -> None: ...
    def write_readinto(self, data: bytes, answer: bytearray, /) -> None: ...
    def init(self, *, baudrate: int, polarity: int, phase: int) -> None: ...

class I2c(Protocol):
    def writeto(self, address: int, data: bytes | bytearray, /) -> object: ...
    def readfrom_into(self, address: int, answer: bytearray, /) -> None: ...

class Light(Protocol):
    def duty_u16(self, duty: int, /) -> None: ...

class Pwm(Light, Protocol):
    def freq(self, hertz: int, /) -> None: ...

class Adc(Protocol):
    def read_u16(self) -> int: ...

class Machine(Protocol):
    Pin: Any
    ADC: Any
    @property
    def SPI(self) -> Any: ...  # noqa: N802
    @property
    def SoftSPI(self) -> Any: ...  # noqa: N802
    @property
    def I2C(self) -> Any: ...  # noqa: N802
    @property
    def PWM(self) -> Any: ...  # noqa: N802
    def freq(self, *hertz: int) -> int: ...
