"""Builds deep structures, and shows how a call ends."""

# More than CPython's stack, or pyspec's, can follow.
DEPTH = 250_000


def nest(wrap, inner=None, depth=DEPTH):
    for _ in range(depth):
        inner = wrap(inner)
    return inner


def show(function, *args):
    try:
        function(*args)
        print("returned")
    except Exception as error:
        print(type(error).__name__)


def in_thread(function, *args):
    import _thread

    _thread.start_joinable_thread(lambda: function(*args)).join()
