# A field may be called self.
# level: language
# needs: keyword-arguments
# exercises: do_string_format
# since: 3.9
print("{self}".format(self=1))
