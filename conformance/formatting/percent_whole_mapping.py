# A conversion without a key takes the mapping itself, but only once.
# level: detail
# needs: exceptions, builtin TypeError
# exercises: unicode_format_getnextarg
# since: 3.9
print("%s %(a)s" % {"a": 1})
try:
    "%s %s" % {"a": 1}
except TypeError:
    print("TypeError")
