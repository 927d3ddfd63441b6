# The registry is made in the globals of the frame that is blamed.
# level: detail
# needs:
# exercises: setup_context
# since:
import warnings

names = {"warn": warnings.warn}
warnings.showwarning = lambda *args: None
exec("warn('a')", names)
print(list(names["__warningregistry__"]))
