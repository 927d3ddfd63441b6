# Keyword keys must be strings.
# level: language
# needs: call-unpacking, exceptions, builtin TypeError, builtin dict
# exercises: dict_update_common
# since: 3.9
try:
    dict(**{1: 2})
except TypeError:
    print("TypeError")
