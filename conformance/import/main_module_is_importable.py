# The running program is the module __main__.
# level: language
# needs: builtin globals, builtin vars
# exercises: import_get_module
# since: 3.9
x = 1
import __main__
print(__main__.x, vars(__main__) is globals())
