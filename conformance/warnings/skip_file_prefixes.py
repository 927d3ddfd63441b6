# Frames in the named files are passed over.
# level: language
# needs:
# exercises: is_filename_to_skip
# since:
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
