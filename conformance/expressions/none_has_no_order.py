# None equals only itself and cannot be ordered.
# level: language
# needs: exceptions, builtin TypeError
# exercises: codegen_visit_expr
# since: 3.9
x = None
print(x == None, x != None, x == 0, x == False)
try:
    x < x
except TypeError:
    print("TypeError")
