# The last exception of a chain of causes is the one that ends the program.
# level: language
# needs:
# exercises: print_exception_cause_and_context
# since:
try:
    {}["k"]
except KeyError as e:
    print("handler")
    raise RuntimeError("wrapped") from e
