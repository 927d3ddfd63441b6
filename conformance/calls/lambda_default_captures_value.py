# A default fixes the value at the time that the lambda is made.
# level: language
# needs: lambda, default-arguments, builtin range
# exercises: codegen_lambda
# since: 3.9
fs = []
for i in range(2):
    fs.append(lambda i=i: i)
print(fs[0](), fs[1]())
