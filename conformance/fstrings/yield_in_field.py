# A field may yield.
# level: language
# needs:
# exercises: codegen_formatted_value
# since:
def g():
    yield f"<{yield}>"
it = g()
next(it)
print(it.send(1))
