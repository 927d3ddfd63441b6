# Names are compared in NFKC form.
# level: language
# needs: builtin globals
# exercises: _PyPegen_new_identifier
# since: 3.9
ﬁ = 1
µ = 2
print(fi, μ, "ﬁ" in globals())
