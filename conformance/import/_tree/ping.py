from . import pong
