# Keys and items views have no hash.
# level: language
# needs: exceptions, builtin TypeError, builtin hash
# exercises: dictview_richcompare
# since: 3.9
try:
    hash({}.keys())
except TypeError:
    print("TypeError")
try:
    hash({}.items())
except TypeError:
    print("TypeError")
