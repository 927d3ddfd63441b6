# None and lists take only an empty specification.
# level: language
# needs: exceptions, builtin TypeError
# exercises: render_field
# since: 3.9
print("{} {:}".format(None, [1]))
try:
    "{:5}".format(None)
except TypeError:
    print("TypeError")
try:
    "{:>5}".format([1])
except TypeError:
    print("TypeError")
