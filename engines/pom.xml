<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.isolane</groupId>
    <artifactId>isolane-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>isolane-engines</artifactId>
  <name>Isolane Engines</name>
  <description>SQIsign, CORAL, LSH, LEA and big integers in pure Java: the algorithms,
    their scalar and vector kernels, and their direct API.</description>

  <properties>
    <kernel.tests.phase>test</kernel.tests.phase>
  </properties>

  <dependencies>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
    </dependency>
    <!-- For the build's Padder. -->
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-tree</artifactId>
      <version>9.10.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <!-- Not by the compiler plugin, which would take the generator for the module's classes. -->
        <executions>
          <execution>
            <id>compile-generator</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/javac</executable>
              <arguments>
                <argument>-d</argument>
                <argument>${project.build.directory}/generator</argument>
                <argument>--source-path=src/generator/java</argument>
                <argument>src/generator/java/org/isolane/internal/Generator.java</argument>
              </arguments>
            </configuration>
          </execution>
          <execution>
            <id>generate-kernels</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>--class-path=${project.build.directory}/generator</argument>
                <argument>org.isolane.internal.Generator</argument>
                <argument>${project.build.directory}/generated-sources/kernels</argument>
              </arguments>
              <sourceRoot>${project.build.directory}/generated-sources/kernels</sourceRoot>
            </configuration>
          </execution>
          <execution>
            <id>pad-methods</id>
            <phase>compile</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>test</classpathScope>
              <arguments>
                <argument>--class-path</argument>
                <classpath>
                  <dependency>org.ow2.asm:asm</dependency>
                  <dependency>org.ow2.asm:asm-tree</dependency>
                </classpath>
                <argument>src/generator/java/org/isolane/internal/Padder.java</argument>
                <argument>${project.build.outputDirectory}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>--add-reads=org.isolane.engines=jdk.incubator.vector</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <configuration>
            <additionalOptions>
              <option>--add-modules=jdk.incubator.vector</option>
              <option>--add-reads=org.isolane.engines=jdk.incubator.vector</option>
            </additionalOptions>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <configuration>
              <targetClasses>
                <param>org.isolane.sqisign.internal.Verification</param>
                <param>org.isolane.sqisign.internal.PublicCurve</param>
                <param>org.isolane.sqisign.internal.SignatureFields</param>
                <param>org.isolane.sqisign.internal.SecretIdeal</param>
                <param>org.isolane.coral.internal.Curve</param>
                <param>org.isolane.coral.internal.Ideal</param>
              </targetClasses>
              <targetTests>
                <param>org.isolane.sqisign.SqiSignKeysTest</param>
                <param>org.isolane.sqisign.internal.ChecksTest</param>
                <param>org.isolane.coral.CoralKeysTest</param>
                <param>org.isolane.coral.internal.*</param>
              </targetTests>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
