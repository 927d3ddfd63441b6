# The attributes of stderrprinter are getset descriptors.
# level: detail
# needs:
# exercises: stdprinter_getsetlist
# since:
[printer] = [cls for cls in object.__subclasses__() if cls.__name__ == "stderrprinter"]
print(printer.closed, printer.encoding, printer.mode)
