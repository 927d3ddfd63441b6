# A conversion without a key takes the mapping itself.
# level: language
# needs:
# exercises: unicode_format_getnextarg
# since:
print("%s %(a)s" % {"a": 1})
