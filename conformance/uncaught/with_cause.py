# The last exception of a chain of causes is the one that ends the program.
# level: language
# needs: exceptions, exception-chaining, builtin KeyError, builtin RuntimeError
# exercises: print_exception_cause_and_context
# since: 3.9
try:
    {}["k"]
except KeyError as e:
    print("handler")
    raise RuntimeError("wrapped") from e
