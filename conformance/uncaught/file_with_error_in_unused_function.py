# A syntax error in a function that is never called stops the file.
# level: language
# needs:
# exercises: _PyPegen_run_parser
# since: 3.9
print("unreached")
def f():
    return 1 +
