# Calling __init__ again adds to the dict.
# level: detail
# needs: keyword-arguments
# exercises: dict_init
# since: 3.9
d = {1: 2}
d.__init__(a=3)
print(d)
