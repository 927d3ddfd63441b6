# A naked exception is wrapped in a group with an empty message.
try:
    raise KeyError(1)
except* KeyError as group:
    print(repr(group))
