"""A topic of the help."""

from ..widgets.topic import Topic

SCREEN = Topic
