# Inserted text is not searched for conversions.
# level: language
# needs:
# exercises: PyUnicode_Format
# since:
print("%s %s" % ("%d", "%%"), "{}{}".format("{0}", "}"))
