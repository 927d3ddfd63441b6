# Names are compared in NFKC form.
# level: language
# needs:
# exercises: _PyPegen_new_identifier
# since:
ﬁ = 1
µ = 2
print(fi, μ, "ﬁ" in globals())
