"""The three habits that cost most. Each opens its drill."""

from ..coach.wording import points
from ..ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..coach.standing import Habit


class Habits(Menu):
    app: "App"
    section = "review/my-game"
    columns = (1, 1)

    def __init__(self, app: "App", habits: "list[Habit]") -> None:
        super().__init__(app)
        self.habits = habits
        self.rows = tuple(str(at) for at in range(len(habits))) + ("back",)

    def show(self) -> None:
        self.app.note_place(0)
        super().show()

    def heading(self) -> str:
        return self.say("pick-a-habit")

    def label(self, row: str) -> str:
        return self.say("habit-name" + str(self.habits[int(row)][0])) if row.isdigit() else super().label(row)

    def note(self, row: str) -> str:
        _, cost, trend = self.habits[int(row)]
        return self.say("habit-trend" + str(trend), points(self.say, cost))

    def choose(self, row: str) -> None:
        self.app.open("next-puzzle", self.habits[int(row)][0])
