name: Puppet
type: template
icon: puppet
description: |
  An Incarnate is supposed to rule their Thema. In your case a past life has the stronger will, along with plans for the present day and every intention of using you to carry them out.

  It may take possession of you easily, or it may never need to, since you always follow its advice. One or two past lives are usually enough for this Template.
