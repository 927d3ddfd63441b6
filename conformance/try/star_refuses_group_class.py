# `except*` cannot name a group class.
try:
    try:
        raise KeyError
    except* ExceptionGroup:
        pass
except TypeError as error:
    print(error)
