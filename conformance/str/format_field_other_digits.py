# A field's number may be written in the digits of any script.
# level: detail
# needs:
# exercises: get_integer
# since: 3.9
print("{٠}".format(5))
