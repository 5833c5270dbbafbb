<template>
  <h1 class="screen">Print</h1>
</template>
