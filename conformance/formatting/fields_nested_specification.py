# Fields inside a specification are numbered after their owner.
# level: language
# needs:
# exercises: output_markup
# since:
print("{:{}.{}f}|{}".format(1.25, 6, 1, "z"), "{0:{f}^{w}}".format("a", f="*", w=5))
