# snakemake --snakefile workflow/Snakefile --profile workflow/slurm --config ks=56 memory_mb=16000
executor: slurm
jobs: 64
latency-wait: 60
rerun-incomplete: true
default-resources:
  # Minutes. A job that fails is submitted again up to three times, and resumes.
  runtime: 240
  # slurm_partition: name
  # slurm_account: name
