# input writes its prompt's str and raises EOFError when there is no input.
# level: detail
# needs: exceptions, builtin EOFError, builtin TypeError, builtin input
# exercises: builtin_input_impl
# since: 3.9
try:
    input(5)
except EOFError as e:
    print(e)
try:
    input(1, 2)
except TypeError as e:
    print(e)
