# Inserted text is not searched for conversions.
# level: language
# needs:
# exercises: PyUnicode_Format
# since: 3.9
print("%s %s" % ("%d", "%%"), "{}{}".format("{0}", "}"))
