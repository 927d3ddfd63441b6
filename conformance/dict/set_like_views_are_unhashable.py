# Keys and items views have no hash.
# level: language
# needs:
# exercises: dictview_richcompare
# since:
try:
    hash({}.keys())
except TypeError:
    print("TypeError")
try:
    hash({}.items())
except TypeError:
    print("TypeError")
