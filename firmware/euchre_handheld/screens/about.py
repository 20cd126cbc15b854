"""The version and the credits."""

from ..widgets.topic import Topic

SCREEN = Topic
