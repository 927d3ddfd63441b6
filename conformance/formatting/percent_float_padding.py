# A float's sign precedes its zeros.
# level: language
# needs: floats
# exercises: unicode_format_arg_output
# since: 3.9
print("[%08.2f][%+-8.1f][% .0e][%08.1f]" % (-1.5, 1.5, 1, -0.0))
