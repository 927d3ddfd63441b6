# The running program is the module __main__.
# level: language
# needs:
# exercises: import_get_module
# since:
x = 1
import __main__
print(__main__.x, vars(__main__) is globals())
