# A field may yield.
# level: language
# needs: functions, generators, f-strings, builtin next
# exercises: codegen_formatted_value
# since: 3.9
def g():
    yield f"<{yield}>"
it = g()
next(it)
print(it.send(1))
