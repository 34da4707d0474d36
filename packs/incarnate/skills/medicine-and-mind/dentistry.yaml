name: Dentistry
type: skill
icon: tooth
description: |
  You care for teeth: fillings, extractions and false ones to replace those lost. The GM calls for a check when you treat a patient's mouth, above all without a proper surgery to do it in.
system:
  limit: intelligence
