# Both parts are optional, and can be named.
# level: language
# needs: keyword-arguments, builtin complex
# exercises: complex_new_impl
# since: 3.9
print(complex(), complex(1), complex(1, 2), complex(imag=2), complex(imag=1, real=3))
