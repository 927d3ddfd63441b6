# A conversion without a key takes the mapping itself, but only once.
# level: language
# needs:
# exercises: unicode_format_getnextarg
# since:
print("%s %(a)s" % {"a": 1})
try:
    "%s %s" % {"a": 1}
except TypeError:
    print("TypeError")
