# Frames in the named files are passed over.
# level: language
# needs: functions, keyword-arguments, exceptions, with, import warnings, builtin TypeError, builtin compile, builtin exec
# exercises: is_filename_to_skip
# since: 3.12
import warnings

exec(
    compile(
        "def f(): warnings.warn('a', skip_file_prefixes=('lib/',))\ndef g(): f()",
        "lib/x.py",
        "exec",
    )
)
with warnings.catch_warnings(record=True) as log:
    exec(compile("g()", "user.py", "exec"))
print(log[0].filename)
try:
    warnings.warn("a", skip_file_prefixes=["lib/"])
except TypeError:
    print("TypeError")
