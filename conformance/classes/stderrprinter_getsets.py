# The attributes of stderrprinter are getset descriptors.
# level: detail
# needs: comprehensions, builtin object
# exercises: stdprinter_getsetlist
# since: 3.9
[printer] = [cls for cls in object.__subclasses__() if cls.__name__ == "stderrprinter"]
print(printer.closed, printer.encoding, printer.mode)
