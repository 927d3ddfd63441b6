# Keyword keys must be strings.
# level: language
# needs:
# exercises: dict_update_common
# since:
try:
    dict(**{1: 2})
except TypeError:
    print("TypeError")
