"""What every loader does. A board has its own, and so never loads this."""


class Loader:
    """The one that a browser has, which keeps everything."""

    room = 1  # the bytes of heap that idle code may hold, or 0 if the heap is tight
    at_leisure = False  # nobody is waiting for a picture, so the heap is collected before each load
    meanwhile: object = None  # a board's loader calls this before each load, since a step may make many

    def borrow(self, module: str) -> object:
        return __import__(module, None, None, ("",))

    def leave_screen(self, wholly: bool = True) -> None:
        """Lets go of all that comes and goes or, if a sheet has come or gone, of all but the screen under it."""

    def sweep(self) -> None:
        """Collects garbage if the heap is tight. Call it from high in the stack.

        Each call that is under way has stale addresses in its frame, and one of them can keep a whole old screen.
        """

    def borrow_screen(self, module: str) -> object:
        """This module and its imports stay until the screen is left."""
        return self.borrow(module)

    def let_go(self, of_idle_code: bool = False) -> None:
        """Forgets what functions have imported on demand. Each part is freed once no object needs it."""

    def settle(self) -> None:
        """Power-on is over."""

    def collect(self) -> None:
        """Collects garbage now, so that it need not happen while someone waits."""
