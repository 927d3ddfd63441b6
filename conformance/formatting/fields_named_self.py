# A field may be called self.
# level: language
# needs:
# exercises: do_string_format
# since:
print("{self}".format(self=1))
