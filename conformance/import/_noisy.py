print("running", __name__)
public = 1
_private = 2


def read():
    return public
