from collections.abc import Callable
from typing import Any

def viper(function: Callable[..., Any]) -> Callable[..., Any]: ...
