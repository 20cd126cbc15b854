"""The version and the credits."""

from .topic import Topic

SCREEN = Topic
