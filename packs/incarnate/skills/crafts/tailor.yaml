name: Tailor
type: skill
icon: sewing-needle
description: |
  You take a garment from first sketch to last seam, with a needle or a sewing machine. The GM calls for a check when you cut a suit to measure or recreate a dress that a past life once wore.
system:
  limit: intelligence
