# __annotations__ maps each annotated parameter, and then return.
# level: language
# needs: functions, variadic-parameters, keyword-only, annotations
# exercises: codegen_function_annotations
# since: 3.9
def f(a: 1, b, *c: 2, d: 3 = 0, **e: 4) -> 5:
    pass
print(f.__annotations__)
