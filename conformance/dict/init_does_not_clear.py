# Calling __init__ again adds to the dict.
# level: language
# needs:
# exercises: dict_init
# since:
d = {1: 2}
d.__init__(a=3)
print(d)
